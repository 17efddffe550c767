import "./repair.cases.js";
import "./debugger.cases.js";
import "../exercise/fix-view.cases.js";
