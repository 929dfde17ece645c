const PATHS = {
  inbox: "M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 3h5l1.5-3h5",
  agents: "M4 5h16v14H4zM9 12a1.75 1.75 0 1 0 0-3.5A1.75 1.75 0 0 0 9 12M6.5 15.5h5M14.5 10H17M14.5 14H17",
  orders: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  unknown:
    "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.75 2.17c-.75.43-1.25.83-1.25 1.83M12 16.75h.01",
  journal: "M5 19V5a2 2 0 0 1 2-2h12v14H7a2 2 0 0 0 0 4h12M9 8h6",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4.5 20.5a7.5 6 0 0 1 15 0",
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 7.5V12l3 2",
  warning: "M12 4l9.5 16h-19zM12 10.5v4M12 17.25h.01",
  shield: "M12 3l8 3v6c0 4.5-3.5 7.75-8 9-4.5-1.25-8-4.5-8-9V6zM8.5 9.5h4M10.5 12.5h5",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
