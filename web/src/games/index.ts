import "./clock";
import "./top3";
