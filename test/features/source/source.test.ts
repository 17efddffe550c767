import "./repair.cases.js";
