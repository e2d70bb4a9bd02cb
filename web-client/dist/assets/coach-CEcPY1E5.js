import{E as n}from"./engine-Dybp-N8O.js";import"./index-DeAvfUNi.js";function o(o){const e=new n;return e.ask("coach",{record:o,think_ms:3e3}).finally(()=>e.stop())}export{o as coachRecord};
