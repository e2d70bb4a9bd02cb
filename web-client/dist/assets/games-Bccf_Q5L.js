import{s}from"./engine-By0v7Cqf.js";import"./index-lnGSIQlW.js";const e=()=>s.ask("games",null);export{e as listGames};
