const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/fr-CXvAGuxY.js","assets/index-CibEsoQs.js","assets/index-DrRC2xiB.css"])))=>i.map(i=>d[i]);
import{c as _,_ as o}from"./index-CibEsoQs.js";const r=_({en:()=>o(()=>import("./en-CpEuXvR1.js"),[]),fr:()=>o(()=>import("./fr-CXvAGuxY.js"),__vite__mapDeps([0,1,2])),yo:()=>o(()=>import("./yo-BPgb9l7V.js"),[])});export{r as t};
