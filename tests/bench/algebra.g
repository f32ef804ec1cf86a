# Prints the seconds that GAP takes for a word of 8 letters in `a` and `b`, and for their orbits.
seconds := function(work)
	local start;
	start := NanosecondsSinceEpoch();
	work();
	return Float((NanosecondsSinceEpoch() - start) / 10^9);
end;;
points := [1 .. Length(a)];;
a := PermList(a);;
b := PermList(b);;
Print(seconds(function() return a*b*a/b*a*a/b/a; end), " ");
Print(seconds(function() return Orbits(Group(a, b), points); end), "\n");
QuitGap(0);
