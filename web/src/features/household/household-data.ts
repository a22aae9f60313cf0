import type { GameState } from "#generated/contract";
import { winsAfter } from "../../data/household";
import { useQuery } from "../../ui/services";

export const useWins = ({ record }: GameState) =>
  useQuery((data) => winsAfter(data, record), [record]).value;
