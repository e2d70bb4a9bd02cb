import{s}from"./engine-By0v7Cqf.js";const r=r=>s.ask("replay",r);export{r};
