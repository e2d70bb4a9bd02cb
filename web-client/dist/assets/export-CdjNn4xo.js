import{w as o}from"./csv-_uYx2lTX.js";import{s as r}from"./engine-By0v7Cqf.js";function s(s,e){const t=o()?"semicolon":"comma";return r.ask("export",{record:s,format:e,separator:t})}export{s as e};
