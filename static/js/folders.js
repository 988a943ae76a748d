// Turns chosen or dropped files into picks. A pick is a named file or folder, with its files' paths.

export const fileAlone = (file) => ({ name: file.name, files: [{ path: "", file }] });

export function chosenFolder(files, isWanted) {
  const name = files[0].webkitRelativePath.split("/")[0];
  const inside = files.map((file) => ({ path: file.webkitRelativePath.slice(name.length), file }));
  return { name, isFolder: true, files: inside.filter(({ path }) => isWanted(path)) };
}

// The browser empties a drop once its event is over, so everything is taken from it before the first wait.
export function dropped({ items }, isWanted, isSkipped) {
  const files = [...items].filter(({ kind }) => kind === "file");
  return Promise.all(
    files.map(async (item) => {
      const entry = item.webkitGetAsEntry();
      if (!entry?.isDirectory) return fileAlone(item.getAsFile());
      return { name: entry.name, isFolder: true, files: await filesUnder(entry, "", isWanted, isSkipped) };
    }),
  );
}

async function filesUnder(folder, above, isWanted, isSkipped) {
  const reader = folder.createReader();
  const found = [];
  // `readEntries` returns batches, and then an empty one.
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    for (const entry of batch) {
      const path = `${above}/${entry.name}`;
      if (entry.isDirectory && !isSkipped(`${path}/`)) found.push(...(await filesUnder(entry, path, isWanted, isSkipped)));
      else if (entry.isFile && isWanted(path)) found.push({ path, file: await new Promise((...ends) => entry.file(...ends)) });
    }
  }
  return found;
}

export const sizeOf = ({ files }) => files.reduce((sum, { file }) => sum + file.size, 0);

// A browser refuses to read a file that has been saved again since it was picked.
export const hasChanged = ({ files }) =>
  Promise.all(files.map(({ file }) => file.slice(0, 1).arrayBuffer())).then(() => false, () => true);

export function isSame(one, other) {
  const marks = ({ files }) => files.map(({ path, file }) => `${path} ${file.size} ${file.lastModified}`).sort().join();
  return marks(one) === marks(other);
}
