import{E as n}from"./engine-oUq_hqxe.js";import"./index-CibEsoQs.js";function o(o){const e=new n;return e.ask("coach",{record:o,think_ms:3e3}).finally(()=>e.stop())}export{o as coachRecord};
