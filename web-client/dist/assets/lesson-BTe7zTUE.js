import{s}from"./engine-oUq_hqxe.js";import"./index-CibEsoQs.js";const e=(e,o,n)=>s.ask("lesson",{game:e,step:o,actions:n});export{e as judgeLesson};
