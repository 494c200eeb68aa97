-- Takes the jobs that are due, and leases them.
-- KEYS    the due times
-- ARGV    now, the most jobs to take, and when their lease ends
-- Result  the jobs
local jobs = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
for _, job in ipairs(jobs) do redis.call('ZADD', KEYS[1], ARGV[3], job) end
return jobs
