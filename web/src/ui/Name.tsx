/** A person's name keeps its own direction, and a browser's translation leaves it alone. */
export function Name(props: { class?: string; children: string }) {
  return <bdi translate={false} {...props} />;
}
