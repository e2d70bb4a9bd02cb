import type en from './en';

export default {
  standing: (name, place, of) => `Ìpele ${place} nínú ${of}: ${name}`,
  choose: 'Yan ìpele kọ̀ǹpútà',
  yourLevel: 'Ìpele rẹ',
  howItMoves:
    'Tí o bá borí, wàá gòkè ní ìpele kan. Tí o bá pàdánù lẹ́ẹ̀mejì léraléra, wàá sọ̀ kalẹ̀ ní ìpele kan.',
  hints: {
    beginner: 'Ó máa ń ṣàṣìṣe. Ó dára fún eré àkọ́kọ́.',
    novice: 'Ó ń rí àǹfààní tó rọrùn, ó sì ń fojú fo ìyókù.',
    apprentice: 'Ó ń rí ọ̀pọ̀ àǹfààní, ṣùgbọ́n ó ń ṣi èyí tó gùn kà.',
    greedy: 'Ó ń kó gbogbo ohun tó bá rí, kì í ro ẹ̀yìn ọ̀la.',
    casual: 'Ó ń wo ohun tó fi sílẹ̀ fún ọ, kò ju bẹ́ẹ̀ lọ.',
    keen: 'Ó ń ronú síwájú lẹ́ẹ̀kọ̀ọ̀kan.',
    careful: 'Ó ń ronú síwájú ní ìdajì ìgbà.',
    steady: 'Ó sábà máa ń ronú síwájú, ṣùgbọ́n ọkàn rẹ̀ máa ń pínyà.',
    regular: 'Ó ń dẹ pàkúté kékeré, ó sì ń ṣàṣìṣe nígbà míì.',
    shrewd: 'Ó ń dẹ pàkúté, kì í sì í sábà ṣàṣìṣe.',
    club: 'Ó ń ronú síwájú, bí ẹni tó mọ eré.',
    skilled: 'Ó ń wo ìgbésẹ̀ mẹ́fà síwájú.',
    seasoned: 'Ó ń wo ìgbésẹ̀ mẹ́jọ síwájú.',
    veteran: 'Ó ń wo ìgbésẹ̀ méjìlá síwájú.',
    champion: 'Ó sábà máa ń ta bí Ọ̀ta.',
    expert: 'Ó ń fi gbogbo agbára rẹ̀ ta.',
  },
} satisfies typeof en;
