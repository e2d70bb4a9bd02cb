const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/fr-D82mE4wk.js","assets/index-CibEsoQs.js","assets/index-DrRC2xiB.css"])))=>i.map(i=>d[i]);
import{c as _,_ as o}from"./index-CibEsoQs.js";const r=_({en:()=>o(()=>import("./en-BI9JqBXc.js"),[]),fr:()=>o(()=>import("./fr-D82mE4wk.js"),__vite__mapDeps([0,1,2])),yo:()=>o(()=>import("./yo-Cq_iLSnV.js"),[])});export{r as t};
