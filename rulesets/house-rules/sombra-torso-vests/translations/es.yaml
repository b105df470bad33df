Torso vests: Chalecos solo para el torso
A bulletproof vest covers only the chest and the abdomen.: Un chaleco antibalas cubre solo el pecho y el abdomen.
Where a bulletproof vest stops a bullet's damage.: Dónde detiene un chaleco antibalas el daño de una bala.
