import { type TraceRecord, toNonEmptyString } from "../traces/record.ts";

export interface ServiceReport {
  /** The resource attribute `service.name`, or null for the records without one. */
  name: string | null;
  records: number;
  /** The records whose resource lacks `spanward.version` or `spanward.policy.hash`. */
  uncoveredRecords: number;
  versions: string[];
  policyHashes: string[];
  /** The fingerprints of the findings in this service's records. */
  findings: string[];
}

interface ServiceCounts extends Pick<ServiceReport, "name" | "records" | "uncoveredRecords"> {
  versions: Set<string>;
  policyHashes: Set<string>;
}

/** `structuredClone` copies a string slice, which would otherwise retain its whole chunk of the file. */
function addCopy(values: Set<string>, value: string | undefined): void {
  if (value !== undefined && !values.has(value)) values.add(structuredClone(value));
}

/** Counts the records of each service, and how many of them were exported without masking. */
export class ServiceTable {
  readonly #services = new Map<string | null, ServiceCounts>();

  /** Returns the record's service name. */
  addRecord({ resourceAttributes }: TraceRecord): string | null {
    const name = toNonEmptyString(resourceAttributes?.["service.name"]) ?? null;
    let service = this.#services.get(name);
    if (!service) {
      const counts = { records: 0, uncoveredRecords: 0 };
      service = { name: structuredClone(name), ...counts, versions: new Set(), policyHashes: new Set() };
      this.#services.set(service.name, service);
    }
    service.records++;
    // An export that omits the resource does not show whether it was masked.
    if (resourceAttributes) {
      const version = toNonEmptyString(resourceAttributes["spanward.version"]);
      const policyHash = toNonEmptyString(resourceAttributes["spanward.policy.hash"]);
      if (version === undefined || policyHash === undefined) service.uncoveredRecords++;
      addCopy(service.versions, version);
      addCopy(service.policyHashes, policyHash);
    }
    return service.name;
  }

  /** Returns the services sorted by name. The names in `findings` have passed through `sanitize`. */
  toReports(
    findings: { fingerprint: string; services: (string | null)[] }[],
    sanitize: (text: string) => string,
  ): ServiceReport[] {
    const fingerprints = new Map<string | null, string[]>();
    const reports = [...this.#services.values()].map((service): ServiceReport => {
      const name = service.name && sanitize(service.name);
      if (!fingerprints.has(name)) fingerprints.set(name, []);
      return {
        ...service,
        name,
        versions: [...service.versions].map(sanitize),
        policyHashes: [...service.policyHashes].map(sanitize),
        findings: fingerprints.get(name) as string[],
      };
    });
    for (const { fingerprint, services } of findings)
      for (const name of services) fingerprints.get(name)?.push(fingerprint);
    return reports.sort((a, b) => (a.name ?? "").localeCompare(b.name ?? "", "en"));
  }
}
