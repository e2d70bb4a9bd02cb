const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/fr-DV1IHOPH.js","assets/index-DeAvfUNi.js","assets/index-DrRC2xiB.css"])))=>i.map(i=>d[i]);
import{c as _,_ as o}from"./index-DeAvfUNi.js";const r=_({en:()=>o(()=>import("./en-D8uDMX10.js"),[]),fr:()=>o(()=>import("./fr-DV1IHOPH.js"),__vite__mapDeps([0,1,2])),yo:()=>o(()=>import("./yo-D23jiRIv.js"),[])});export{r as t};
