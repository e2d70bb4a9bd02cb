import{w as o}from"./csv-ZiufdWyH.js";import{s as r}from"./engine-oUq_hqxe.js";function s(s,e){const t=o()?"semicolon":"comma";return r.ask("export",{record:s,format:e,separator:t})}export{s as e};
