import{bd as t}from"./index-DeAvfUNi.js";const n=t(t=>{const n=setInterval(t,500);return()=>clearInterval(n)});function r(){return n(),Date.now()}export{r as t};
