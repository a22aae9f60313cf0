import { Failure } from "../../engine/failure";
import { useTask } from "../../ui/services";

export const useLicences = () =>
  useTask(async () => {
    const response = await fetch("licences.txt").catch(() => undefined);
    if (!response?.ok) throw new Failure("not_fetched");
    return response.text();
  }, []);
