# Prints the seconds that GAP takes to raise the map `successors` to `exponent`.
map := PermList(successors);;
if map = fail then
	map := Transformation(successors);
fi;
start := NanosecondsSinceEpoch();;
power := map ^ exponent;;
Print(Float((NanosecondsSinceEpoch() - start) / 10^9), "\n");
QuitGap(0);
