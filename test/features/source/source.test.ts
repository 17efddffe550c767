import "./verdict.cases.js";
import "./repair.cases.js";
