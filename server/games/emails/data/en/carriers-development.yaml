carriers:
  - domain: kernel-patches
    split: train
    voice: list
    mails:
      - "[PATCH] fs: check the length before copying\nA name of exactly 255 bytes overran the buffer by one. Found by the fuzzer.\n\n--- a/fs/name.c\n+++ b/fs/name.c\n@@ -[[#40-300]],3 +41,3 @@\n-  if (len > MAX_NAME)\n+  if (len >= MAX_NAME)\n     return -EINVAL;"
      - "Re: [PATCH [[#1-3]]/4] driver: convert to the new timer API\n> +  spin_lock(&dev->lock);\nCan't this be called from interrupt context too? If so it needs the irqsave variant. The rest looks fine to me, and with that fixed you can add my ack."
      - "[PATCH 0/3] remove the unused cache flags\nNothing has set these since the allocator was rewritten. The first two patches drop the callers and the third drops the definitions. No functional change intended. Build tested on two architectures."
      - "Regression since rc[[#2-6]]: resume hangs\nMy laptop no longer wakes from suspend. I bisected it to the commit that reorders the clock setup, and reverting that on top of the current tree fixes it. Config and log are below the cut in the tracker. Happy to test patches."
  - domain: build-tools
    split: train
    voice: list
    mails:
      - "svn commit: r[[+ref]] - trunk/lib\nLog:\nDon't assume that the temp directory exists. Fixes the test failure on the build farm.\n\nModified:\n  trunk/lib/util.c\n  trunk/tests/util_test.c"
      - "Bug [[+ref]]: configure fails when the path has a space\nStatus: NEW -> RESOLVED\nResolution: FIXED\n\nComment 4: The variable wasn't quoted in two places. Fixed in trunk and merged to the stable branch. Please reopen if you still see it."
      - "Release candidate [[#2-4]] is tagged\nChanges since the last one are the locale fix and some documentation. If nobody finds a blocker by [[+day]] I'll call it final. Reports from the less common platforms would be especially welcome."
      - "Packaging the new version\nI've updated the spec file and split the headers into their own package. It rebuilds cleanly here, though it now wants a newer compression library than the old release ships. Is it worth patching around that, or do we let it go?"
      - "Warnings with the new compiler\nThere are about sixty, nearly all signed/unsigned comparisons. Two looked like real bugs and I've sent patches for those. I'd rather not silence the rest with casts. Thoughts?"
  - domain: statistics-help
    split: train
    voice: list
    mails:
      - "[stats] merging two data frames by date\nI have daily readings in one table and weekly ones in another, and the merge gives me far more rows than either. I've read the help page but I'm clearly missing something. A small example:\n\na <- data.frame(day = 1:14)\nmerge(a, b)\n\nThanks in advance."
      - "Re: [stats] model doesn't converge\n> I get a warning after [[#25-100]] iterations\nYour predictors are on very different scales. Try centring them first. Also, with only five groups I doubt the variance can be estimated well, whatever the software says."
      - "[stats] axis labels cut off\nAnswering my own question for the archives: the margin is set in lines rather than inches, and it has to be set before the plot is drawn. Sorry for the noise."
  - domain: language-design
    split: train
    voice: list
    mails:
      - "Proposal: allow a trailing comma in imports\nWe accept it in lists and calls, so the omission looks like an accident. The grammar change is one line and I can't find any code that it would break. I have a branch with tests, if there's interest."
      - "Re: default encoding, again\n[[+who]] wrote:\n> Surely we can just guess from the first few bytes?\nWe tried that, and it was wrong just often enough to be maddening. I'd sooner have an error that says what to do. IMHO the real problem is that the docs bury this on page nine."
      - "Benchmarks for the new hash table\nLookups are about [[#8-20]]% faster and memory is down a little. Deletion is slower on very small tables, which I don't understand yet. Numbers are the median of ten runs on an otherwise idle machine."
      - "Weekly tracker summary\nOpen: [[#300-480]] (+12)\nClosed this week: [[#15-40]]\nWith patches waiting for review: 61\n\nMost discussed: rounding in the date module; thread safety of the logger."
  - domain: database-hackers
    split: validation
    voice: list
    mails:
      - "[PATCH] planner: skip the sort when input is ordered\nThe index already returns rows in the right order, but we lost track of that across the join. With this the query in the report drops from nine seconds to one. Regression tests pass."
      - "Re: vacuum takes all night\n> the table is about [[#40-90]] GB\nHow many indexes does it have? Each one gets scanned in full. I'd look for unused ones before touching any settings."
  - domain: graphics-patches
    split: test
    voice: list
    mails:
      - "[PATCH v2] render: clamp the alpha value\nv2: use the existing helper, as [[+who]] suggested.\n\n-  out = a * 255;\n+  out = clamp(a, 0, 1) * 255;\n\nThis fixes the speckles around text on dark backgrounds."
      - "Nightly build is red\nIt's the font test again, and only on the big-endian box. I don't think my change caused it, but I'll look tonight unless someone gets there first."
