import{s}from"./engine-Dybp-N8O.js";const r=r=>s.ask("replay",r);export{r};
