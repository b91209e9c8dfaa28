print("bluff  believed  doubted")
for eighths in range(5):
    bluff = eighths / 8
    believed = (1 - bluff) * 1 / 3 + bluff * 1
    doubted = (1 - bluff) * 2 / 3 + bluff * 0
    print(f"{bluff:5.3f}  {believed:8.3f}  {doubted:7.3f}")
