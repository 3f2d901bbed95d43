// Imported on demand, since fflate takes milliseconds to build its tables. Importing fflate itself
// that way would bundle all of it.

export { inflateSync } from "fflate";
