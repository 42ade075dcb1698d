// The object helpers of foundry.utils. Source: types, common/utils/helpers.

/** By shape rather than by `instanceof`, because tests pass objects from one realm to another. */
export function isPlainObject(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function deepClone(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlainObject(value)) return value;
  const clone = {};
  for (const key of Object.keys(value)) clone[key] = deepClone(value[key]);
  return clone;
}

export const duplicate = (value) => JSON.parse(JSON.stringify(value));

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (isPlainObject(value) || Array.isArray(value)) return Object.keys(value).length === 0;
  return value.size === 0;
}

export function objectsEqual(a, b) {
  if (a === b) return true;
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlainObject(a) && isPlainObject(b))) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && objectsEqual(a[key], b[key]));
}

const holds = (target, key) => target !== null && typeof target === "object" && key in target;

/** A sheet is read by the same few paths thousands of times. */
const splitPaths = new Map();

export function getProperty(object, path) {
  if (!path) return undefined;
  if (!splitPaths.has(path)) splitPaths.set(path, path.split("."));
  if (holds(object, path)) return object[path];
  let target = object;
  for (const key of splitPaths.get(path)) {
    if (target === null || typeof target !== "object") return undefined;
    target = target[key];
  }
  return target;
}

export function hasProperty(object, path) {
  if (holds(object, path)) return true;
  const keys = path.split(".");
  const last = keys.pop();
  return keys.length > 0 && holds(getProperty(object, keys.join(".")), last);
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop();
  const target = keys.reduce((outer, key) => (outer[key] ??= {}), object);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

/** Dots expand at every depth, which is why a UUID cannot be a key (foundryvtt#8283). */
export function expandObject(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const key of Object.keys(value)) {
    if (key.includes(".")) setProperty(expanded, key, expandObject(value[key]));
    else expanded[key] = expandObject(value[key]);
  }
  return expanded;
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

/** Dotted keys are expanded in both objects, and with `inplace` the original is rewritten so (foundryvtt#8545). */
export function mergeObject(original, other = {}, { inplace = true, ...options } = {}) {
  const target = inplace ? original : deepClone(original);
  if (Object.keys(target).some((key) => key.includes("."))) {
    const expanded = expandObject({ ...target });
    for (const key of Object.keys(target)) delete target[key];
    Object.assign(target, expanded);
  }
  return merge(target, expandObject(other), options);
}

function merge(target, source, options) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, performDeletions } = options;
  for (const [key, value] of Object.entries(source)) {
    if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
    else if (!(key in target)) {
      if (insertKeys) target[key] = isPlainObject(value) ? merge({}, value, { performDeletions }) : value;
    } else if (recursive && isPlainObject(value) && isPlainObject(target[key])) {
      merge(target[key], value, { ...options, insertKeys: insertValues });
    } else if (overwrite) {
      target[key] = isPlainObject(value) ? merge({}, value, { performDeletions }) : value;
    }
  }
  return target;
}

/** What `other` would change in `original`. Arrays are compared, and replaced, whole. */
export function diffObject(original, other) {
  const difference = {};
  for (const [key, value] of Object.entries(other)) {
    if (key.startsWith("-=")) {
      if (key.slice(2) in original) difference[key] = null;
    } else if (key.startsWith("==")) {
      if (!objectsEqual(original[key.slice(2)], value)) difference[key] = value;
    } else if (isPlainObject(value) && isPlainObject(original[key])) {
      const inner = diffObject(original[key], value);
      if (!isEmpty(inner)) difference[key] = inner;
    } else if (!objectsEqual(original[key], value)) difference[key] = value;
  }
  return difference;
}
