import{s}from"./engine-oUq_hqxe.js";import"./index-CibEsoQs.js";const e=()=>s.ask("games",null);export{e as listGames};
