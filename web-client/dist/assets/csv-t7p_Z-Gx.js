import{ap as o}from"./index-DeAvfUNi.js";const a=()=>"fr"===o(),r=o=>`format=${o}${a()?"&separator=semicolon":""}`;export{r as f,a as w};
