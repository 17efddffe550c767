// What students and tutors do, through real processes. Starting those takes longer than the tests, so these share one system.
import "./check/check.e2e.js";
import "./classroom/assigning.e2e.js";
import "./classroom/decks.e2e.js";
import "./classroom/exercises.e2e.js";
import "./classroom/homework.e2e.js";
import "./classroom/grades.e2e.js";
import "./classroom/papers.e2e.js";
import "./classroom/programs.e2e.js";
import "./classroom/trouble.e2e.js";
import "./classroom/tutors.e2e.js";
import "./play/play.e2e.js";
import "./practice.e2e.js";
import "./quiz/playing.e2e.js";
import "./quiz/hosting.e2e.js";
import "./quiz/trouble.e2e.js";
import "./source/source.e2e.js";
import "./review/review.e2e.js";
