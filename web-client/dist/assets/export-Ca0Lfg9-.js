import{w as o}from"./csv-t7p_Z-Gx.js";import{s as r}from"./engine-Dybp-N8O.js";function s(s,e){const t=o()?"semicolon":"comma";return r.ask("export",{record:s,format:e,separator:t})}export{s as e};
