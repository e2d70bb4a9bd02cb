import{s}from"./engine-oUq_hqxe.js";const r=r=>s.ask("replay",r);export{r};
