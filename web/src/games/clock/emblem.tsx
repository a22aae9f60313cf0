const HOURS = Array.from({ length: 12 }, (_, place) => place + 1);
const LIT = [6, 8, 12];

export default function Emblem() {
  return (
    <svg class="emblem" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="49" fill="var(--face)" stroke="var(--brass-line)" stroke-width="1.5" />
      {HOURS.map((hour) => (
        <g key={hour} transform={`rotate(${hour * 30}) translate(0 -37) rotate(${-hour * 30})`}>
          <circle r="8" fill={LIT.includes(hour) ? "var(--brass)" : "var(--page)"} />
          <text y="3" font-size="8.5" fill={LIT.includes(hour) ? "var(--ink)" : "var(--text)"}>
            {hour}
          </text>
        </g>
      ))}
      <path d="M-2.5-14 0-29l2.5 15z" fill="var(--brass-line)" />
      <path d="M0-18l10.6 3.4 6.5 9V5.6l-6.5 9L0 18l-10.6-3.4-6.5-9V-5.6l6.5-9z" fill="#d3c6a5" />
      <path d="M0-11.5 11-3.6 6.8 9.3H-6.8L-11-3.6z" fill="var(--ivory)" />
      <text y="4" font-size="10" fill="var(--ink)">
        12
      </text>
    </svg>
  );
}
