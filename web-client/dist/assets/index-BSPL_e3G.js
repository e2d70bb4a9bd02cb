const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["assets/fr-BFnQg-j8.js","assets/index-CibEsoQs.js","assets/index-DrRC2xiB.css"])))=>i.map(i=>d[i]);
import{c as _,_ as o}from"./index-CibEsoQs.js";const r=_({en:()=>o(()=>import("./en-D8uDMX10.js"),[]),fr:()=>o(()=>import("./fr-BFnQg-j8.js"),__vite__mapDeps([0,1,2])),yo:()=>o(()=>import("./yo-D23jiRIv.js"),[])});export{r as t};
