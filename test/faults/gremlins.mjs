// Loaded into a server ahead of its own code, to make it throw where certain words pass.
const stringify = JSON.stringify;
let mayFailToTell = true;

JSON.stringify = (value, ...rest) => {
  if (value?.command?.text === "throw while deciding") throw new Error("a planted failure");
  if (value?.[0] === "entry" && value[1].command.text === "throw while telling" && mayFailToTell) {
    mayFailToTell = false;
    throw new Error("a planted failure");
  }
  if (value?.[1]?.sight?.seq === 1) throw new Error("a planted failure");
  return stringify(value, ...rest);
};
