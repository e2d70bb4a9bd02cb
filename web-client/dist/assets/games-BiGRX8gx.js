import{s}from"./engine-Dybp-N8O.js";import"./index-DeAvfUNi.js";const e=()=>s.ask("games",null);export{e as listGames};
