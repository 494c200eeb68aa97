-- Applies a group of commits, each on its own, and then wakes the watchers of each log that grew, once.
-- KEYS    per commit: its value; unless it is plain, then its log and its marks
-- ARGV    per commit: the version read, the new "version:nonce:value" or "", the lifetime in ms or "", and flags:
--         "" if it is plain, else "+" or "clear", followed by the entry, the mark's name and value,
--         the number of entries to replace, and the position and text of each
-- Result  per commit: -1 for a conflict, -2 for a repeat, else the position after its entry, or 0
local results, grown, k, a = {}, {}, 1, 1

local function apply()
  local key, version, value, ttl, flags = KEYS[k], ARGV[a], ARGV[a + 1], ARGV[a + 2], ARGV[a + 3]
  local log, marks, entry, mark, markValue = nil, nil, '', '', ''
  local firstReplaced, lastReplaced = 1, 0
  k, a = k + 1, a + 4
  if flags ~= '' then
    log, marks, entry, mark, markValue = KEYS[k], KEYS[k + 1], ARGV[a], ARGV[a + 1], ARGV[a + 2]
    firstReplaced, lastReplaced = a + 4, a + 3 + 2 * ARGV[a + 3]
    k, a = k + 2, lastReplaced + 1
  end

  local current = redis.call('GET', key)
  if current == value then return -2 end
  if (current and string.match(current, '^%d+') or '0') ~= version then return -1 end
  for i = firstReplaced, lastReplaced, 2 do
    local position = tonumber(ARGV[i])
    if position < 0 or position >= redis.call('LLEN', log) then return -1 end
  end
  if mark ~= '' and flags ~= 'clear' and redis.call('HEXISTS', marks, mark) == 1 then return -2 end

  if ttl ~= '' then redis.call('SET', key, value, 'PX', ttl) elseif value ~= '' then redis.call('SET', key, value) end
  if flags == 'clear' then redis.call('UNLINK', marks) end
  if mark ~= '' then
    redis.call('HSET', marks, mark, markValue)
    if ttl ~= '' then redis.call('PEXPIRE', marks, ttl) end
  end
  for i = firstReplaced, lastReplaced, 2 do redis.call('LSET', log, ARGV[i], ARGV[i + 1]) end
  if entry == '' then return 0 end
  local position = redis.call('RPUSH', log, entry)
  if ttl ~= '' then redis.call('PEXPIRE', log, ttl) end
  grown[key] = position
  return position
end

while k <= #KEYS do results[#results + 1] = apply() end
for key, position in pairs(grown) do redis.call('PUBLISH', key, position) end
return results
