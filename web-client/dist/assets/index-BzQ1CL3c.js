const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/fr-WEU07HP_.js","assets/index-DeAvfUNi.js","assets/index-DrRC2xiB.css"])))=>i.map(i=>d[i]);
import{c as _,_ as o}from"./index-DeAvfUNi.js";const r=_({en:()=>o(()=>import("./en-CpEuXvR1.js"),[]),fr:()=>o(()=>import("./fr-WEU07HP_.js"),__vite__mapDeps([0,1,2])),yo:()=>o(()=>import("./yo-BPgb9l7V.js"),[])});export{r as t};
