"""Friend i drinks the bottles whose number, counted from 0, has bit i set."""

bottles = int(input())
friends = (bottles - 1).bit_length()
print(friends)
for friend in range(friends):
    drinks = [bottle + 1 for bottle in range(bottles) if bottle >> friend & 1]
    print(len(drinks), *drinks, flush=True)
print(int(input()[::-1], 2) + 1)
