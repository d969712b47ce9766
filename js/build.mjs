import { build } from "esbuild";

await build({
  entryPoints: ["src/app.ts", "src/loader.ts", "src/offline.ts"],
  outdir: "../swarmwidgets/static",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "eof",
  logLevel: "warning",
});
