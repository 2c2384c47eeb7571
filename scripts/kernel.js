// Compiles an AssemblyScript kernel, and reads off where the compiler put each field of its records.
import { readFile as readText } from "node:fs/promises";
import asc from "assemblyscript/asc";

const OPTIONS = "--enable simd --runtime stub --use abort= -O3 --noAssert --disableWarning 112".split(" ");

function layoutOf({ members, nextMemoryOffset }) {
  const fields = [...members.values()].flatMap(({ name, instance }) =>
    instance?.isField ? [[name, { offset: instance.memoryOffset, type: kindOf(instance.type) }]] : [],
  );
  return { size: nextMemoryOffset, fields: Object.fromEntries(fields) };
}

const kindOf = (type) => (["bool", "f32", "f64", "v128"].includes(`${type}`) ? `${type}` : "i32");

/**
 * Functions of up to so many instructions are inlined, since calls are dear in WebAssembly. But V8 gives up on keeping
 * a very long function's values in registers, so a large kernel can take less of it. Measure after a change.
 */
const shortIn = (entry) => (entry.includes("battle") ? 150 : 2000);

const inlinerOf = (short) =>
  class {
    afterCompile(module) {
      module.optimize();
      const usual = this.binaryen.getAlwaysInlineMaxSize();
      this.binaryen.setAlwaysInlineMaxSize(short);
      module.runPasses(["inlining-optimizing"]);
      this.binaryen.setAlwaysInlineMaxSize(usual);
    }
  };

/** `readFile` lets a test change a source. It gives undefined for a file that is to be read as it is. */
export async function compileKernel(entry, readFile = () => undefined) {
  const layouts = {};
  let wasm;
  class Reader {
    afterCompile() {
      for (const it of this.program.instancesByName.values()) {
        if (it.nextMemoryOffset > 0 && !it.internalName.startsWith("~lib")) layouts[it.name] = layoutOf(it);
      }
    }
  }
  const { error, stderr } = await asc.main([entry, "--outFile", "kernel.wasm", ...OPTIONS], {
    readFile: async (name) => readFile(name) ?? readText(name, "utf8").catch(() => null),
    writeFile(_name, bytes) {
      wasm = Buffer.from(bytes);
    },
    transforms: [inlinerOf(shortIn(entry)), Reader],
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr}`);
  return { wasm, layouts };
}
