carriers:
  - topic: cycling
    split: validation
    voice: list
    texts:
      - |-
        Re: creaking noise
        > only when I stand on the pedals
        Mine was the seatpost, even though that makes no sense. Grease everything one part at a time and see when it stops.
      - |-
        Sunday's ride
        About 60 km, out along the canal and back over the hill, with a cafe at half way. Nobody gets left behind. If it's icy we'll decide at the start.
      - |-
        Re: tyre width
        I went from 25 to 32 and I'm no slower, as far as I can tell, and my wrists have stopped hurting. Check the clearance under the mudguards first.
      - |-
        found: one glove
        Left hand, black, well loved, on the wall outside the clubhouse. I've hung it on the hook inside the door. It's been there since [[+day]], I think.
      - |-
        Re: winter lights
        [[+who]] wrote:
        > are dynamos worth it?
        For commuting, yes. I never think about charging any more. The drag is less than a headwind you wouldn't notice.
      - |-
        Re: the new bypass path
        Rode it yesterday. Lovely surface for two miles and then it ends at a hedge. I've written to the council, for all the good that does.

  - topic: local-history
    split: validation
    voice: list
    texts:
      - |-
        Re: the mill fire
        The paper has it in 1908, but the insurance map from 1906 already shows a ruin. Either there were two fires or somebody's dates are off.
      - |-
        photo of the high street
        I've put a scan at [[@url]] and would love to date it. There are tram wires but no war memorial, and the butcher's is still on the corner.
      - |-
        Re: reading old handwriting
        > is that word "cordwainer"?
        Yes, a shoemaker. The long s trips everybody up. The line below says he was "of this parish".
      - |-
        talk next month
        [[+who]] is speaking on the canal families, in the library at seven. She has some recordings from the sixties that I don't think anyone has heard.
      - |-
        Re: two men, same name
        Cousins, I think. One was baptised in March and the other in October, and both had a son called John, naturally. The wills might sort it out.
      - |-
        Re: where was the workhouse?
        Under the supermarket car park. One wall survives, behind the bottle bank. My grandmother would never walk on that side of the road.

  - topic: games-talk
    split: test
    voice: list
    texts:
      - |-
        Re: rules question
        > can you trade on someone else's turn?
        Only with the player whose turn it is. We played it wrong for years and honestly I think our way was better.
      - |-
        Re: stuck on the water level
        You have to go back and drain the second room first. There's a lever behind the crate that's almost impossible to see. I only found it by falling on it.
      - |-
        games night report
        Six of us, two games, one argument about sheep. [[+who]] won both and is no longer invited. Next one is at mine on the 14th, I think.
      - |-
        Re: old console, no picture
        I'd try cleaning the contacts before anything else. If that doesn't do it, it's usually a capacitor, and there's a decent write-up at [[@url]]
      - |-
        Re: is the sequel any good?
        It's longer, which isn't the same thing. The first ten hours are great and then it turns into errands. I still finished it, so who am I to talk.
      - |-
        Re: opening theory
        [[+who]] wrote:
        > nobody plays that at club level
        Which is exactly why it works. I'm objectively worse by move nine and I've won four in a row.
      - |-
        crossword, 14 across
        I have the answer from the crossing letters but I can't see why. Is "flower" a river again? I fall for that every single time.
      - |-
        Re: painting miniatures
        Thin the paint more than seems sensible and do two coats. My first ones looked like they'd been dipped in custard. A better lamp helped too.

  - topic: home-cooking
    split: test
    voice: list
    texts:
      - |-
        Re: flat sourdough
        > it spreads as soon as I turn it out
        Sounds overproofed to me. Try an hour less, or do the second rise in the fridge. My kitchen's warmer than the book assumes.
      - |-
        what to do with quinces
        A neighbour left a whole bag on the step. I've made jelly before and nobody ate it. Does anyone do something savoury with them? Lamb, maybe?
      - |-
        Re: cast iron
        Soap is fine, that rule dates from when soap had lye in it. Just dry it on the hob afterwards. Mine was my grandmother's and has survived worse.
      - |-
        Re: rice
        I've stopped measuring and use the knuckle method like my mother told me to in the first place. The main thing is to leave the lid alone.
      - |-
        Re: that lentil recipe
        Made it last night with half the chilli and the kids had seconds. It took nearer an hour than thirty minutes, but they always lie about onions.
      - |-
        Re: knife sharpening
        [[+who]] said:
        > I'm scared of ruining it
        Practise on a cheap one. It's mostly about holding the same angle. There's a good diagram here [[@url]]
      - |-
        freezer archaeology
        Found a tub labelled only "Tues". It's brown. I'm defrosting it in the spirit of enquiry and will report back if I'm able to.
      - |-
        Re: egg substitutes
        Ground flax works in anything dense, like brownies, and not at all in a sponge. I haven't tried the chickpea water thing, has anyone?

  - topic: sports-news
    split: test
    voice: list
    texts:
      - |-
        Late header keeps Rovers up
        Sport: A goal in the fourth minute of added time ended a run of six defeats. The manager said he had not been able to watch.
        [[@url]]
      - |-
        Rain ends play on day three
        Only eleven overs were possible, and a draw now looks likely. The visitors lead by 140 with four wickets in hand. [[@url]]
      - |-
        Re: that penalty
        > never a foul in a million years
        I was right behind it and I'm afraid it was. The one in the first half was the real scandal.
      - |-
        Veteran retires at 39
        She won her first title as a teenager and her last two summers ago. She plans to coach, and to "sit down for a bit".
        [[@url]]
      - |-
        Re: away trip
        The last train back is at 9:50, so it's tight if there's extra time. I could take three in the car if someone else reads the map.
      - |-
        Marathon route changed
        Roadworks on the bridge mean that runners will loop the park twice this year. Organisers say the distance has been measured again. [[@url]]
