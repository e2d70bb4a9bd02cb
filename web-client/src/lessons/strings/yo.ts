import type en from './en';

export default {
  learn: (game) => `Kọ́ ${game}`,
  progress: (step, of) => `Ìgbésẹ̀ ${step} nínú ${of}`,
  you: 'Ìwọ',
  opponent: 'Ẹnìkejì',
  next: 'Tẹ̀síwájú',
  again: 'Tún gbìyànjú',
  skip: 'Fo ìgbésẹ̀ yìí',
  done: 'O ti ṣetán láti ta',
  computer: 'Bá kọ̀ǹpútà ta',
  friends: 'Bá àwọn ọ̀rẹ́ ta',
  restart: 'Tún ẹ̀kọ́ náà ṣe',
  strategyOf: (game) => `${game}: ọgbọ́n eré`,
  nextLesson: 'Ẹ̀kọ́ tó kàn: ọgbọ́n eré',
  puzzles: 'Já àwọn àdììtú',
  practise:
    'Ìdánrawò ló ń mú ọgbọ́n wọ̀nyí mọ́ra. Fi àwọn àdììtú dánra wò, tuntun kan sì wà lójoojúmọ́.',
  closing: {
    elewenjewe:
      'Káàdì kọ̀ọ̀kan tí o kó jẹ́ àmì kan, ẹni tó bá sì ta káàdì ìkẹyìn ni yóò kó ohun tó kù lórí tábìlì. Tí o bá ń bá kọ̀ǹpútà ta, o lè béèrè ìmọ̀ràn nígbàkigbà.',
    awele:
      'Ẹni tó kọ́kọ́ jẹ ọmọ ayò 25 ló borí. Tí díẹ̀ bá kù, àwọn òṣèré sábà máa ń gbà láti pín wọn. Tí o bá ń bá kọ̀ǹpútà ta, o lè béèrè ìmọ̀ràn nígbàkigbà.',
  },
  elewenjewe: {
    matching: {
      title: 'Wá irú rẹ̀',
      task: 'Tẹ Ayaba (Q) rẹ, tẹ Ayaba orí tábìlì, kí o sì tẹ Kó.',
      passed: 'Káàdì méjèèjì di tìrẹ, ọ̀kọ̀ọ̀kan sì jẹ́ àmì kan.',
      missed: 'Káàdì ń kó irú tirẹ̀. Fi Ayaba rẹ kó Ayaba kejì.',
    },
    trailing: {
      title: 'Kò sí nǹkan láti kó',
      task: 'Káàdì kan ni o máa ń ta nígbà kọ̀ọ̀kan. Kò sí èyí tó bára mu níbí, nítorí náà yan ọ̀kan, kí o sì Fi lélẹ̀.',
      passed: 'Ó wà lórí tábìlì, ẹnikẹ́ni sì lè kó o.',
      missed: 'Yan ọ̀kan nínú káàdì rẹ, kí o sì tẹ Fi lélẹ̀.',
    },
    sums: {
      title: 'Ṣe àròpọ̀',
      task: 'Káàdì onínọ́ńbà tún ń kó àwọn káàdì tí àròpọ̀ wọn jẹ́ nọ́ńbà rẹ̀. Fi 9 rẹ kó káàdì méjì.',
      passed: '2 + 7 = 9. Káàdì aláwòrán kò ní nọ́ńbà, irú rẹ̀ nìkan ló ń kó.',
      missed: 'Wá káàdì méjì lórí tábìlì tí àròpọ̀ wọn jẹ́ 9.',
    },
    sets: {
      title: 'Ọ̀wọ́ púpọ̀ lẹ́ẹ̀kan',
      task: 'Káàdì kan ń kó gbogbo ọ̀wọ́ tó jẹ́ nọ́ńbà rẹ̀. Éèsì (A) jẹ́ 1. Fi 7 rẹ kó káàdì márùn-ún.',
      passed: '7, 6 + 1 àti 5 + 2: àmì mẹ́fà lẹ́ẹ̀kan.',
      missed: 'Ó bófin mu, ṣùgbọ́n 7 rẹ lè kó káàdì márùn-ún lẹ́ẹ̀kan.',
    },
    esun: {
      title: 'Kọ́ òkìtì',
      task: 'Kọ́ Esun: yan 3 rẹ àti 5, kí o tẹ Kọ́ òkìtì. Tó bá tún kàn ọ́, fi 8 rẹ kó òkìtì náà.',
      passed: 'Odindi ni a máa ń kó òkìtì. Ṣùgbọ́n ẹnìkejì tó ní 8 ìbá ti kó o ṣáájú rẹ!',
      missed: 'Kọ́kọ́ fi 3 àti 5 kọ́ òkìtì. Lẹ́yìn náà, fi 8 kó o.',
    },
    yoruba: {
      title: 'Òfin Yorùbá',
      task: 'Àwọn tábìlì kan kò gba nọ́ńbà kan lẹ́ẹ̀mejì nínú kíkó, pẹ̀lú káàdì tìrẹ: Dodo nìyẹn. Fi 10 rẹ kó káàdì mẹ́rin.',
      passed: '7 + 3 àti 6 + 4, gbogbo nọ́ńbà sì yàtọ̀.',
      missed: 'Ó bófin mu, ṣùgbọ́n ọ̀wọ́ 10 méjì yóò kó káàdì mẹ́rin.',
    },
    accusing: {
      title: 'Mú òjóró',
      task: 'Ní tábìlì ìbílẹ̀, kíkó tí kò tọ́ yóò dúró àfi bí ẹnìkan bá sọ̀rọ̀. Ṣé ìṣirò èyí pé?',
      passed: '3 + 5 kì í ṣe 9. Itakuta nìyẹn, àwọn káàdì sì padà. Ṣọ́ra: ẹ̀sùn èké náà ní ìjìyà.',
      missed: 'Olójòóró ti mú un jẹ: 3 + 5 kì í ṣe 9. Fẹ̀sùn kàn án kí o tó ta.',
    },
  },
  awele: {
    sowing: {
      title: 'Ta ayò',
      task: 'Ìlà tó sún mọ́ ọ ni tìrẹ. Yan ihò èyíkéyìí níbẹ̀, kí o sì wo bí àwọn ọmọ ṣe ń yí po.',
      passed: 'Ọmọ kan ń bọ́ sí ihò kọ̀ọ̀kan tó tẹ̀lé e, sí apá ọ̀tún.',
      missed: '',
    },
    capturing: {
      title: 'Jẹ',
      task: 'Jẹ́ kí ọmọ ìkẹyìn rẹ bọ́ sí ìlà ọ̀hún, nínú ihò tí yóò wá ní 2 tàbí 3.',
      passed: 'Àwọn ọmọ yẹn di tìrẹ. Ẹni tó kọ́kọ́ dé 25 ló borí.',
      missed: 'Wá ihò ọ̀hún tó ní ọmọ 1 tàbí 2, kí o sì kà padà sí ihò rẹ tí yóò parí síbẹ̀.',
    },
    runs: {
      title: 'Jẹ ihò púpọ̀',
      task: 'Wàá tún jẹ àwọn ihò 2 tàbí 3 tó ṣáájú ihò ìkẹyìn gẹ́lẹ́. Jẹ ihò mẹ́ta lẹ́ẹ̀kan.',
      passed: 'Ọmọ méje lẹ́ẹ̀kan. Nọ́ńbà mìíràn ló ń dá jíjẹ dúró.',
      missed: 'Títa kan ń jẹ ihò mẹ́ta. Gbìyànjú láti parí síwájú sí i ní ìlà ọ̀hún.',
    },
    feeding: {
      title: 'Bọ́ ẹnìkejì rẹ',
      task: 'Ìlà ọ̀hún ṣófo. O gbọ́dọ̀ ta ohun tí yóò dé ibẹ̀.',
      passed: 'A kì í fi ẹnikẹ́ni sílẹ̀ láìní ohun tí yóò ta, bí ó bá ṣeé ṣe.',
      missed: '',
    },
    grand_slam: {
      title: 'Fi díẹ̀ sílẹ̀',
      task: 'Títa tí ìbá kó gbogbo ìlà ọ̀hún kì í jẹ nǹkan kan. Jẹ láìkó gbogbo rẹ̀.',
      passed: 'Ọmọ méjì sàn ju àjẹtán tí kò jẹ nǹkan kan.',
      missed: 'Ìyẹn kò jẹ nǹkan kan. Jẹ ihò àkọ́kọ́ ní ìlà ọ̀hún nìkan.',
    },
  },
  strategy: {
    elewenjewe: {
      safe_trail: {
        title: 'Fi lélẹ̀ pẹ̀lú ìṣọ́ra',
        task: 'O kò lè kó nǹkan kan. Fi káàdì tí yóò ran ẹnìkejì lọ́wọ́ kéré jù lélẹ̀.',
        passed: 'Irú rẹ̀ nìkan ni káàdì aláwòrán ń bá mu, kì í sì í wọ àròpọ̀ kankan.',
        missed: 'Báyìí, 5 tàbí 6 yóò kó káàdì méjì, 9 yóò sì kó mẹ́tẹ̀ẹ̀ta.',
      },
      pair: {
        title: 'Lo ìbejì',
        task: 'Fi ọ̀kan nínú J rẹ lélẹ̀. Tó bá tún kàn ọ́, fi èkejì kó o.',
        passed: 'Bí J méjì bá wà lọ́wọ́ rẹ, ó ṣòro kí ẹnìkejì ní ọ̀kan.',
        missed: 'Kọ́kọ́ fi J kan lélẹ̀, kí o sì fi èkejì rẹ̀ kó o.',
      },
      order: {
        title: 'Kó èyí tó wà nínú ewu',
        task: 'O lè kó lẹ́ẹ̀mejì. Bẹ̀rẹ̀ pẹ̀lú èyí tí ẹnìkejì lè gbà, kí o sì kó èkejì lẹ́yìn náà.',
        passed:
          'O rí Ọba (K) mẹ́rẹ̀ẹ̀rin, nítorí náà wọ́n lè dúró. Ka àwọn káàdì, wàá sì mọ èyí tí kò léwu.',
        missed: 'Ẹlòmíràn kò lè ní Ọba, ṣùgbọ́n ó lè ní 7. Kó 7, kí o sì kó Ọba mẹ́tẹ̀ẹ̀ta.',
      },
    },
    awele: {
      defending: {
        title: 'Ṣọ́ àwọn ihò kékeré rẹ',
        task: 'Wọ́n lè jẹ ihò rẹ tó ní ọmọ 1 tàbí 2. Ọ̀kan wà nínú ewu báyìí: gbà á là.',
        passed: 'Ta ihò tó wà nínú ewu, tàbí kí o sọ ọ́ di 3.',
        missed: 'Ihò f wọn ṣì ń parí sí ihò B rẹ. Ta B, tàbí kí o sọ ọmọ kan sí i.',
      },
      replies: {
        title: 'Wo èsì ẹnìkejì',
        task: 'O lè jẹ ní ọ̀nà méjì. Yan èyí tí kò ní jẹ́ kí ẹnìkejì jẹ.',
        passed: 'Ọmọ mẹ́ta, ihò tó ń halẹ̀ mọ́ ọ sì ti lọ.',
        missed: 'Báyìí, ihò f wọn yóò jẹ ju tìrẹ lọ. Ihò yẹn ni kí o jẹ.',
      },
      large_cup: {
        title: 'Kọ́ òdù',
        task: 'Ihò tó ní ọmọ 12 tàbí jù bẹ́ẹ̀ ń yí ọpọ́n po, ó sì ń sọ ọmọ kejì sí ìlà ọ̀hún. Ta tìrẹ.',
        passed: 'Ihò òfìfo ni òdù ń jẹ jù: ìyípo àkọ́kọ́ ń sọ ọmọ sí wọn, èkejì sì ń jẹ wọ́n.',
        missed: 'Ta ihò tó ní 15. Yóò fo ihò ara rẹ̀, yóò sì parí sí d.',
      },
      waiting: {
        title: 'Pa àwọn ọmọ rẹ mọ́ sílé',
        task: 'Ní òpin eré, ọmọ kọ̀ọ̀kan tí o bá rán sọ́hùn-ún ń fún ẹnìkejì ní ohun tí yóò ta. Má fún un ní ọ̀kankan.',
        passed: 'Máa tọ́jú irú títa bẹ́ẹ̀. Ẹni tí tirẹ̀ bá kọ́kọ́ tán gbọ́dọ̀ fi ọmọ sílẹ̀.',
        missed: 'Ìyẹn rán ọmọ sọ́hùn-ún. Wá ihò tó ń parí sí ìlà tìrẹ.',
      },
    },
  },
} satisfies typeof en;
