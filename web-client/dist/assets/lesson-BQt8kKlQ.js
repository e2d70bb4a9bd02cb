import{s}from"./engine-By0v7Cqf.js";import"./index-lnGSIQlW.js";const e=(e,o,n)=>s.ask("lesson",{game:e,step:o,actions:n});export{e as judgeLesson};
