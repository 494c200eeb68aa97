carriers:
  - topic: database-hackers
    split: validation
    voice: list
    texts:
      - |-
        [PATCH] planner: skip the sort when input is ordered
        The index already returns rows in the right order, but we lost track of that across the join. With this the query in the report drops from nine seconds to one. Regression tests pass.
      - |-
        Re: vacuum takes all night
        > the table is about [[#40-90]] GB
        How many indexes does it have? Each one gets scanned in full. I'd look for unused ones before touching any settings.

  - topic: graphics-patches
    split: test
    voice: list
    texts:
      - |-
        [PATCH v2] render: clamp the alpha value
        v2: use the existing helper, as [[+who]] suggested.

        -  out = a * 255;
        +  out = clamp(a, 0, 1) * 255;

        This fixes the speckles around text on dark backgrounds.
      - |-
        Nightly build is red
        It's the font test again, and only on the big-endian box. I don't think my change caused it, but I'll look tonight unless someone gets there first.
