const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/fr-DPjQh1Ff.js","assets/index-lnGSIQlW.js","assets/index-DrRC2xiB.css"])))=>i.map(i=>d[i]);
import{c as _,_ as o}from"./index-lnGSIQlW.js";const r=_({en:()=>o(()=>import("./en-CpEuXvR1.js"),[]),fr:()=>o(()=>import("./fr-DPjQh1Ff.js"),__vite__mapDeps([0,1,2])),yo:()=>o(()=>import("./yo-BPgb9l7V.js"),[])});export{r as t};
