import{s}from"./engine-Dybp-N8O.js";import"./index-DeAvfUNi.js";const e=(e,o,n)=>s.ask("lesson",{game:e,step:o,actions:n});export{e as judgeLesson};
