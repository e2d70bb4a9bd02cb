const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/fr-Cru2rGDH.js","assets/index-DeAvfUNi.js","assets/index-DrRC2xiB.css"])))=>i.map(i=>d[i]);
import{c as _,_ as o}from"./index-DeAvfUNi.js";const r=_({en:()=>o(()=>import("./en-BI9JqBXc.js"),[]),fr:()=>o(()=>import("./fr-Cru2rGDH.js"),__vite__mapDeps([0,1,2])),yo:()=>o(()=>import("./yo-Cq_iLSnV.js"),[])});export{r as t};
