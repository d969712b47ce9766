export function formatNumber(value: number, digits = 4): string {
  if (Number.isNaN(value)) return "missing";
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e16)) return value.toExponential(digits - 2);
  const whole = size >= 10 ** (digits - 1);
  const rounding = whole ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits };
  return value.toLocaleString("en-US", { ...rounding, useGrouping: size >= 1e4 });
}
