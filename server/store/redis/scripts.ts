import { type CommandParser, defineScript } from "redis";
import { keyNames } from "./keys.js";

// A script that fails keeps its earlier writes, so each one checks first and writes last.
// A full Redis can refuse only a script's first write.

/** Takes three keys and five arguments for each append. Gives an outcome for each: a word, or a duplicate's seq. */
const append = `
local function judge(log, id, known, epoch, seq, line)
  local newest = redis.call('XREVRANGE', log, '+', '-', 'COUNT', '1')[1]
  local lead = tonumber(seq) - (newest and tonumber(string.sub(newest[1], 1, -3)) or -1)
  if lead < 1 then
    local landed = redis.call('XRANGE', log, id, id)[1]
    if landed and landed[2][2] == line then return 'stored' end
  end
  if known[1] ~= epoch then return 'fenced' end
  if known[2] then return tonumber(known[2]) end
  if lead ~= 1 then return lead > 1 and 'ahead' or 'behind' end
end
local function append(log, guard, revisions, epoch, seq, line, retry, revision)
  local id = seq .. '-1'
  local known = redis.call('HMGET', guard, 'epoch', retry)
  -- Counting spares reading the newest entry. A log that has lost one counts short, and then XADD objects.
  local plain = known[1] == epoch and not known[2] and redis.call('XLEN', log) == tonumber(seq)
  local outcome = not plain and judge(log, id, known, epoch, seq, line)
  if outcome then return outcome end
  local added = redis.pcall('XADD', log, id, 'line', line)
  if added.err then
    return judge(log, id, known, epoch, seq, line) or string.find(added.err, 'OOM', 1, true) and 'full' or added.err
  end
  if retry ~= '' then redis.call('HSET', guard, retry, seq) end
  if revision ~= '' then redis.call('RPUSH', revisions, revision) end
  return 'stored'
end
local outcomes = {}
for n = 1, #KEYS / 3 do
  local ran, outcome = pcall(append, KEYS[3 * n - 2], KEYS[3 * n - 1], KEYS[3 * n], unpack(ARGV, 5 * n - 4, 5 * n))
  outcomes[n] = (ran or type(outcome) == 'string') and outcome or outcome.err
end
return outcomes`;

// The scripts below take keysOf(table), and the table's id as their first argument.
const onTable = `${keyNames}
local id = ARGV[1]
local listed = redis.call('HEXISTS', tables, id) == 1`;

// Epochs follow the clock, so that a Redis that has lost its newest writes does not give one out twice.
const claim = `${onTable}
if not listed or redis.call('EXISTS', lease) == 1 then return false end
local now = redis.call('TIME')
local epoch = math.max(now[1] * 1000000 + now[2], (redis.call('HGET', guard, 'epoch') or 0) + 1)
epoch = string.format('%.0f', epoch)
redis.call('SET', lease, epoch, 'PX', ARGV[2])
redis.call('HSET', guard, 'epoch', epoch)
return epoch`;

// A lease that lapsed without anyone taking it is still good. PEXPIRE comes first because a full Redis allows it.
const renew = `${onTable}
if redis.call('HGET', guard, 'epoch') ~= ARGV[2] then return 0 end
if redis.call('PEXPIRE', lease, ARGV[3]) == 0 then redis.call('SET', lease, ARGV[2], 'PX', ARGV[3]) end
return 1`;

const release = `${onTable}
if redis.call('HGET', guard, 'epoch') ~= ARGV[2] then return end
redis.call('DEL', lease)
redis.call('HINCRBY', guard, 'epoch', 1)`;

const replaceRecord = `${onTable}
if redis.call('HGET', tables, id) ~= ARGV[2] then return 0 end
redis.call('HSET', tables, id, ARGV[3])
return 1`;

const deleteTable = `${onTable}
if not listed then return 0 end
redis.call('HDEL', tables, id)
redis.call('UNLINK', unpack(KEYS, 2))
return 1`;

const putSeat = `${onTable}
if listed then redis.call('HSET', seats, ARGV[2], ARGV[3]) end
return listed and 1 or 0`;

const putSnapshot = `
local function putSnapshot(series, seq, text)
  local key = series == 'stood' and stood or ruled
  local old = redis.call('ZRANGEBYSCORE', key, seq, seq)[1]
  if redis.call('ZADD', key, seq, seq .. ':' .. text) == 1 and old then redis.call('ZREM', key, old) end
end`;

const saveSnapshot = `${onTable} ${putSnapshot}
if listed then putSnapshot(unpack(ARGV, 2)) end`;

// A staged log's lease holds its loader's token. Its other keys expire just after, so a loader that dies leaves nothing.
const beginDraft = `${onTable}
if listed or not redis.call('SET', lease, ARGV[2], 'NX', 'PX', ARGV[3]) then return 0 end
redis.call('UNLINK', log, guard, revisions, seats, stood, ruled)
return 1`;

const onDraft = `${onTable}
if redis.call('GET', lease) ~= ARGV[2] then return 0 end`;

const keepDraft = `
for n = 2, #KEYS do redis.call('PEXPIRE', KEYS[n], ARGV[3] + (KEYS[n] == lease and 0 or 1000)) end
return 1`;

const addToDraft = `${onDraft}
for n = 4, #ARGV, 4 do
  local seq, line, retry, revision = unpack(ARGV, n, n + 3)
  redis.call('XADD', log, seq .. '-1', 'line', line)
  if retry ~= '' then redis.call('HSET', guard, retry, seq) end
  if revision ~= '' then redis.call('RPUSH', revisions, revision) end
end ${keepDraft}`;

const snapshotDraft = `${onDraft} ${putSnapshot}
putSnapshot(unpack(ARGV, 4)) ${keepDraft}`;

const publishDraft = `${onDraft}
redis.call('HSET', tables, id, ARGV[4])
for n = 5, #ARGV, 2 do redis.call('HSET', seats, ARGV[n], ARGV[n + 1]) end
redis.call('DEL', lease)
for n = 2, #KEYS do redis.call('PERSIST', KEYS[n]) end
return 1`;

const dropDraft = `${onDraft}
redis.call('UNLINK', unpack(KEYS, 2))
return 1`;

const sources = {
  appendGroup: append,
  claim,
  renew,
  release,
  replaceRecord,
  deleteTable,
  putSeat,
  saveSnapshot,
  beginDraft,
  addToDraft,
  snapshotDraft,
  publishDraft,
  dropDraft,
};

export type ScriptName = keyof typeof sources;

function parseCommand(parser: CommandParser, keys: string[], args: string[]): void {
  parser.pushKeysLength(keys);
  parser.pushVariadic(args);
}

/** Registered with the client, which sends a script again when Redis has forgotten it. */
export const scripts = Object.fromEntries(
  Object.entries(sources).map(([name, SCRIPT]) => [
    name,
    defineScript({ SCRIPT, parseCommand, transformReply: (reply: unknown) => reply }),
  ]),
);
